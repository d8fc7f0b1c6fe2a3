/** Passkeys. The older browsers that we support cannot convert WebAuthn's JSON themselves. */
import { request } from "../../shell/api.js";
import { fromBase64Url, toBase64Url } from "../../shell/base64url.js";
import { msg } from "../../shell/messages.js";

const BINARY_FIELDS = [
  "clientDataJSON",
  "attestationObject",
  "authenticatorData",
  "signature",
  "userHandle",
];

/** A passkey belongs to a host's name, so a bare address cannot have one. */
export function canUsePasskeys() {
  return "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);
}

export async function addPasskey() {
  const { code, options } = await request("POST", "/page/me/passkey-offer");
  const publicKey = {
    ...options,
    challenge: fromBase64Url(options.challenge),
    user: withBinaryId(options.user),
    excludeCredentials: options.excludeCredentials.map(withBinaryId),
  };
  const credential = await answerOf(navigator.credentials.create({ publicKey }));
  await request("POST", "/page/me/passkeys", { body: { code, credential } });
}

export async function signInWithPasskey() {
  const { code, options } = await request("POST", "/page/sign-in/passkey-offer");
  const publicKey = { ...options, challenge: fromBase64Url(options.challenge) };
  const credential = await answerOf(navigator.credentials.get({ publicKey }));
  await request("POST", "/page/sign-in/passkey", { body: { code, credential } });
}

/** @param {{id: string}} entry */
function withBinaryId(entry) {
  return { ...entry, id: fromBase64Url(entry.id) };
}

/** @param {Promise<Credential | null>} asked */
async function answerOf(asked) {
  const answer = await asked.catch((failure) => {
    if (failure.name === "InvalidStateError")
      throw new Error(msg("This device has a passkey for you already."));
  });
  if (!(answer instanceof PublicKeyCredential)) throw new Error(msg("No passkey was given."));
  const { id, type, response } = answer;
  const given = BINARY_FIELDS.filter((name) => Reflect.get(response, name));
  const fields = given.map((name) => [name, toBase64Url(Reflect.get(response, name))]);
  return { id, rawId: id, type, response: Object.fromEntries(fields) };
}
