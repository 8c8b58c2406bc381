// Gives each rule that uses newer CSS a plainer twin, which only a browser without that CSS reads.
import type { AtRule, Plugin, Rule } from 'postcss';

interface Fallback {
  found: RegExp;
  /** A condition of `@supports`. */
  needs: string;
  replace(match: string, ...groups: string[]): string;
}

const colour = String.raw`[\w#]+(?:\([^()]*\))?`;
const containers = '(container-type: inline-size)';

const values: Fallback[] = [
  { found: /([\d.]+)dvh\b/g, needs: '(height: 1dvh)', replace: (_, amount) => `${amount}vh` },
  {
    // A container that is much narrower than the window gives its own estimate in `--cqi`.
    found: /([\d.]+)cqi\b/g,
    needs: containers,
    replace: (_, amount) => `calc(${amount} * var(--cqi, 1vw))`,
  },
  {
    // A faint tint is left out, and a strong one is drawn in full.
    found: new RegExp(String.raw`color-mix\(in srgb, (${colour}) (\d+)%, (${colour})\)`, 'g'),
    needs: '(color: color-mix(in srgb, red, red))',
    replace: (_, tint, share, base) => (Number(share) >= 40 ? tint : base),
  },
];

const focusRing: Fallback = {
  found: /:has\((?::where\([^)]*\))?:focus-visible(?::where\([^)]*\))?\)/g,
  needs: 'selector(:has(*))',
  replace: () => ':focus-within',
};

const plainer = (text: string, { found, replace }: Fallback): string => text.replace(found, replace);

/** A selector or a value as the oldest browsers get it. */
export const plainest = (text: string): string => [...values, focusRing].reduce(plainer, text);

/** The whole rule is repeated straight after itself, so that the cascade stays as it is. */
function twinOf(rule: Rule): { twin: Rule; needs: string[] } {
  const twin = rule.clone({ selector: plainer(rule.selector, focusRing) });
  const needs = new Set(twin.selector === rule.selector ? [] : [focusRing.needs]);
  twin.walkDecls((declaration) => {
    for (const fallback of values) {
      const value = plainer(declaration.value, fallback);
      if (value !== declaration.value) needs.add(fallback.needs);
      declaration.value = value;
    }
  });
  return { twin, needs: [...needs] };
}

export const styleFallbacks: Plugin = {
  postcssPlugin: 'style-fallbacks',
  Once(sheet, { atRule }) {
    function addAfter(original: Rule | AtRule, needs: string[], twin: Rule | AtRule): void {
      const params = `not ${needs.length > 1 ? `(${needs.join(' and ')})` : needs.join()}`;
      original.after(atRule({ name: 'supports', params, source: original.source }).append(twin));
    }
    const [rules, queries]: [Rule[], AtRule[]] = [[], []];
    sheet.walkRules((rule) => void rules.push(rule));
    sheet.walkAtRules('container', (query) => void queries.push(query));

    for (const rule of rules) {
      const { twin, needs } = twinOf(rule);
      if (needs.length > 0) addAfter(rule, needs, twin);
    }
    // The window stands in for the container.
    for (const query of queries) {
      addAfter(query, [containers], query.clone({ name: 'media', params: query.params.replace(/^[\w-]+ /, '') }));
    }
  },
};
