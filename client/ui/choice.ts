export interface Choice<T> {
  value: T;
  label: string;
  hint?: string;
  disabled?: boolean;
  /** A CSS colour for a dot before the label. */
  colour?: string;
}
