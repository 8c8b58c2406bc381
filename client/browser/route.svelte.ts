const tableInAddress = (): string | undefined => /^\/t\/([\w-]+)\/?$/.exec(location.pathname)?.[1];

class Route {
  table = $state(tableInAddress());
  /** Rises with every navigation, so that opening another link to the same table starts afresh. */
  visit = $state(0);

  refresh(): void {
    this.table = tableInAddress();
    this.visit += 1;
  }

  go(address: string): void {
    history.pushState(null, '', address);
    this.refresh();
  }

  replace(address: string): void {
    history.replaceState(null, '', address);
    this.refresh();
  }
}

export const route = new Route();

export const tablePath = (id: string, key?: string, query = ''): string => `/t/${id}${query}${key ? `#${key}` : ''}`;
