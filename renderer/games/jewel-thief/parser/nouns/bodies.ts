const PARTS =
  'brow|forehead|head|hair|face|cheek|chin|nose|ear|eye|mouth|lip|neck|shoulder|back|arm|elbow|wrist|hand|knee|leg|foot|feet';
const OWNED = new RegExp(`^(?:(his|her|my)|(.+?)['’]s?)\\s+(?:${PARTS})s?$`, 'i');
const BARE = new RegExp(`^(?:(?:the|his|her|my)\\s+)?(?:${PARTS})s?$`, 'i');
const OWNERS: Record<string, string> = { his: 'him', her: 'her', my: 'me' };

/** "Ma" of "Ma's hand", and "him" of "his brow". */
export function ownerIn(text: string): string | undefined {
  const [, pronoun, name] = OWNED.exec(text) ?? [];
  return pronoun ? OWNERS[pronoun.toLowerCase()] : name;
}

export const isAPartOfTheBody = (text: string): boolean => BARE.test(text);
