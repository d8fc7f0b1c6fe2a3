// Shows the server's notifications. It answers no requests, and keeps nothing.

/**
 * The page's type library lacks a service worker's globals, so these are the ones we use.
 *
 * @typedef {{waitUntil(work: Promise<unknown>): void}} PushWork
 * @typedef {object} PushEvents
 * @property {PushWork & {data: {json(): {title: string, body: string}}}} push
 * @property {PushWork & {notification: Notification}} notificationclick
 * @typedef {object} PushScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{openWindow(url: string): Promise<unknown>}} clients
 * @property {<K extends keyof PushEvents>(type: K, on: (event: PushEvents[K]) => void) => void} addEventListener
 */

const pushScope = /** @type {PushScope} */ (/** @type {unknown} */ (self));

pushScope.addEventListener("push", (event) => {
  const { title, body } = event.data.json();
  // With one tag, each replaces the one before.
  const options = { body, tag: "turn", renotify: true };
  event.waitUntil(pushScope.registration.showNotification(title, options));
});

pushScope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(pushScope.clients.openWindow("/club#waiting"));
});
