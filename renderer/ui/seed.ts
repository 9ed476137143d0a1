/** Where chance enters the app. Six digits are easy to read out and type again. */
export function freshSeed(): number {
  return 100_000 + Math.floor(Math.random() * 900_000);
}
