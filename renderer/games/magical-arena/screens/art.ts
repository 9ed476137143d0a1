const PICTURES = import.meta.glob<string>('../../../../assets/art/magical-arena/*.svg', {
  eager: true,
  import: 'default',
});

export function pictureOf(name: string): string {
  return PICTURES[`../../../../assets/art/magical-arena/${name}.svg`] ?? '';
}
