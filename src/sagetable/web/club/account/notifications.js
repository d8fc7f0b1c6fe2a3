/** The switch for Web Push on this device. */
import { reasonFor, request } from "../../shell/api.js";
import { fromBase64Url } from "../../shell/base64url.js";
import { msg } from "../../shell/messages.js";
import { problemLine } from "../../shell/ui/async-actions.js";
import { checkbox } from "../../shell/ui/components.js";
import { html } from "../../shell/ui/dom.js";

const WORKER = "/push-worker.js";

export function notificationSwitch() {
  if (!isSecureContext) return note(msg("Notifications need a server with HTTPS."));
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return note(
      msg("This browser has no notifications. On an iPhone, add Sagetable to the home screen."),
    );
  }
  const { box, label } = checkbox("notify", msg("Notify this device when it is my turn"));
  const problem = problemLine();
  box.disabled = true;
  isOn()
    .then((on) => (box.checked = on))
    .catch(() => {})
    .finally(() => (box.disabled = false));
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    problem.replaceChildren();
    try {
      await (wanted ? turnOn() : turnOff());
    } catch (failure) {
      box.checked = !wanted;
      problem.textContent = reasonFor(failure);
    }
  });
  return html("div", {}, label, problem);
}

/** @param {string} text */
function note(text) {
  return html("small", { "data-testid": "no-notifications" }, text);
}

async function subscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

async function isOn() {
  return Boolean((await subscription()) && (await request("GET", "/page/me/account")).notified);
}

async function turnOn() {
  // First, since Safari asks only while the tap is fresh.
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(msg("This browser blocks notifications. Allow them in its settings."));
  const { key } = await request("GET", "/page/me/push");
  await navigator.serviceWorker.register(WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await subscription())?.unsubscribe(); // it may have expired, or be for another key
  const options = { userVisibleOnly: true, applicationServerKey: fromBase64Url(key) };
  const made = await pushManager.subscribe(options).catch(() => {
    throw new Error(msg("This browser could not reach its push service."));
  });
  await register(made);
}

/** @param {PushSubscription} made */
async function register(made) {
  const { endpoint, keys } = made.toJSON();
  await request("PUT", "/page/me/push", { body: { endpoint, keys } });
}

/** The server words notifications in the language of the request that asked for them. */
export async function renewSubscription() {
  const made = await subscription();
  if (made && (await isOn())) await register(made);
}

async function turnOff() {
  await request("DELETE", "/page/me/push");
  await (await subscription())?.unsubscribe();
}
