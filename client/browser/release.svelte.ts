/** The name of a page's first script holds a hash of all its code. */
const scriptOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module][src]')?.getAttribute('src');

const retryDelay = 5_000;

/** Whether the server has been upgraded under this page. */
class Release {
  /** The server now sends other code than this page runs. */
  replaced = $state(false);
  /** The server speaks another version of the protocol. */
  otherProtocol = $state(false);
  readonly stale = $derived(this.replaced || this.otherProtocol);

  async check(tries = 3): Promise<void> {
    const html = await fetch('/')
      .then((response) => response.text())
      .catch(() => '');
    // A proxy's error page has no such script, and says nothing about the release.
    const served = scriptOf(new DOMParser().parseFromString(html, 'text/html'));
    if (served?.startsWith('/assets/')) this.replaced = served !== scriptOf(document);
    else if (!served && tries > 1) setTimeout(() => void this.check(tries - 1), retryDelay);
  }
}

export const release = new Release();
