/** Work that may still be done. It is counted, not timed, so that a busy machine answers alike. */
export class Budget {
  left: number;

  constructor(work: number) {
    this.left = work;
  }

  /** Takes the work and returns true, or returns false if there is not enough left. */
  spend(work: number): boolean {
    if (work > this.left) return false;
    this.left -= work;
    return true;
  }
}
