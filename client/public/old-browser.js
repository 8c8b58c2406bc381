// Runs before the page's own script, in syntax that any browser reads. These three tell the oldest ones that work.
if (!(window.structuredClone && window.HTMLDialogElement && [].findLast)) {
  document.getElementById('old-browser').removeAttribute('hidden');
}
