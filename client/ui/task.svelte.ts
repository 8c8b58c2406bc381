/** Work that a tap starts. A second tap does nothing until it has ended. */
export class Task {
  isRunning = $state(false);

  async run(work: () => Promise<void>): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    await work();
    this.isRunning = false;
  }
}
