// What both pages use. Text goes into the page only as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export async function request(method, path, bearer, body) {
  const headers = { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const detail = answer?.detail ?? "The service can't be reached. Please try again.";
  throw Object.assign(new Error(detail), { status: response?.status });
}

export function showError(text) {
  $("error").textContent = text;
  $("error").hidden = !text;
}

// Runs an action for a click or a submit. Its button stays disabled meanwhile, and a failure goes to `failed`.
export function actions(failed) {
  return (target, action) =>
    target.addEventListener(target.tagName === "FORM" ? "submit" : "click", async (event) => {
      event.preventDefault();
      const button = target.querySelector("button") ?? target;
      if (button.disabled) return;
      button.disabled = true;
      showError("");
      try {
        await action();
      } catch (error) {
        failed(error);
      } finally {
        button.disabled = false;
      }
    });
}

export function submitOnEnter(textarea) {
  textarea.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    textarea.form.requestSubmit();
  });
}

// The next poll starts only once the last has ended, and none runs in a hidden tab.
export function poll(refresh, failed) {
  setTimeout(async () => {
    if (!document.hidden) await refresh().catch((error) => error.status === 401 && failed(error));
    poll(refresh, failed);
  }, 2000);
}
