// Talks to the worker, for the pages and for the opening screen. worker/main.js has its side.

export function askWorker(registration, message) {
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage(message, [port2]);
  return new Promise((answered) => (port1.onmessage = ({ data }) => answered(data)));
}

// Calls `act` once a later release is whole on the device.
export function whenUpdateWaits(registration, act) {
  const check = () => registration.waiting && act();
  const watch = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}

export function useUpdate(registration) {
  registration.active.postMessage("retire");
  registration.waiting?.postMessage("take over");
}

// A page of one release never talks to the worker of another.
navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
