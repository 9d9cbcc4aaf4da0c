// Sends the worker one of the messages that worker/main.js knows, and gives its answer.

export function askWorker(registration, message) {
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage(message, [port2]);
  return new Promise((answered) => (port1.onmessage = ({ data }) => answered(data)));
}
