// Talk to the server. Every failure comes back in one shape: { fault: { message, option } }.

const STOPPED = "Worksheet is not answering. Run “worksheet serve” again, then reload this page.";
const TOO_LARGE = 413;

export async function ask(method, path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
    if (response.status === TOO_LARGE) return { fault: { message: "That is too much to send at once." } };
    return await response.json();
  } catch {
    return { fault: { message: STOPPED }, unreachable: true };
  }
}
