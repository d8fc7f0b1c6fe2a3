/**
 * Starts Pyodide, and our engine in it.
 *
 * @import { Site } from "../site.js"
 * @import { Engine } from "./stored-engine.js"
 */
import { fetchRuntimeFile } from "../offline/runtime-files.js";
import { chooseLanguage, fetchSite, readyUrl, SITE_URL } from "../site.js";
import { Downloads } from "./downloads.js";
import { EngineFailure } from "./engine-failure.js";

// (module (func (param externref) try catch_all end)). Reference types and exceptions are the
// newest features of WebAssembly that Pyodide needs.
const FEATURE_TEST = "AGFzbQEAAAABBQFgAW8AAwIBAAoIAQYABkAZCws=";

/**
 * @param {string} languages The reader's tags, with commas between them.
 * @param {boolean} skipCache
 * @param {(fraction: number) => void} report Told how much has been downloaded.
 * @returns {Promise<Engine>}
 */
export async function startEngine(languages, skipCache, report) {
  checkBrowser();
  const site = await fetchSite().catch(failedDownload);
  const downloads = new Downloads(site, skipCache, report);
  const language = chooseLanguage(languages, site.ready.languages);
  const [pyodide, archive, catalogue] = await Promise.all([
    startPyodide(site, downloads),
    downloads.bytes(new URL(site.engine, SITE_URL).href).catch(failedDownload),
    fetchCatalogue(language),
  ]);
  try {
    pyodide.unpackArchive(archive, "zip", { extractDir: pyodide._api.sitePackages });
  } catch (error) {
    failedDownload(error);
  }
  if (catalogue) {
    const file = `${pyodide._api.sitePackages}/sagetable/locales/${language}.json`;
    pyodide.FS.writeFile(file, catalogue);
  }
  return pyodide.pyimport("sagetable.standalone.engine").Engine();
}

/**
 * Fetching it also tells the service worker to keep this language.
 *
 * @param {string} language
 * @returns {Promise<string | null>} Null for English, which is also better than no game.
 */
async function fetchCatalogue(language) {
  if (language === "en") return null;
  try {
    const response = await fetchRuntimeFile(readyUrl(language, "engine.json"));
    return response.ok ? JSON.stringify(await response.json()) : null;
  } catch {
    return null;
  }
}

function checkBrowser() {
  if (typeof WebAssembly === "undefined") throw new EngineFailure("no-webassembly", "undefined");
  const test = Uint8Array.from(atob(FEATURE_TEST), (letter) => letter.charCodeAt(0));
  if (!WebAssembly.validate(test)) throw new EngineFailure("old-browser", "no exceptions");
  try {
    new WebAssembly.Module(test);
  } catch (error) {
    throw new EngineFailure("no-webassembly", error); // a host's security policy forbids it
  }
}

/**
 * @param {Site} site
 * @param {Downloads} downloads
 */
async function startPyodide(site, downloads) {
  const folder = new URL(site.pyodide, SITE_URL).href;
  const [loader, runtime, lock, library, module] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    fetch(`${folder}pyodide-lock.json`).then((response) => response.json()),
    downloads.bytes(`${folder}python_stdlib.zip`),
    downloads.compile(`${folder}pyodide.asm.wasm`),
  ]).catch(failedDownload);

  // Pyodide has no setting for files that are already here, and it waits for ever if its module
  // cannot be instantiated. So it gets both through these stand-ins, and can fetch nothing else.
  self.fetch = async (url) => new Response(`${url}`.endsWith("stdlib.zip") ? library : null);
  const notInstantiated = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return instance.then((instance) => ({ instance, module }));
    };
  });
  const loaded = loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder, // the default is a CDN
    lockFileContents: lock,
    createPyodideModule: runtime.default,
  });
  return Promise.race([loaded, notInstantiated]);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function failedDownload(error) {
  throw new EngineFailure("download", error);
}
