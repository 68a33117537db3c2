// Talks to jname. All wording comes from the server, already translated and escaped.

export const OFFLINE = document.body.dataset.offline;

export async function post(path, fields, signal) {
  const response = await fetch(`page/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
    signal,
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

// Reads a stream of JSON lines, and returns the first that is not a report of progress.
export async function resultOf(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read();
    if (done) throw new Error("The stream ended early");
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (!("progress" in event)) return event;
      onProgress(event.progress);
    }
  }
}

export function elementOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

// Returns a function that aborts the request before, and gives the signal for the next.
export function latestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
