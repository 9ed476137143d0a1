/** An edit that cannot be made. Its message is for the author, and the files are as they were. */
export class Refusal extends Error {}
