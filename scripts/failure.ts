/** An expected way for a script to fail: its message is printed without a stack trace. */
export class Failure extends Error {}
