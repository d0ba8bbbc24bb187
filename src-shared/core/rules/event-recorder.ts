/** Gathers the events of one step, keeping the state up to date for the rules that come later in it. */
export class EventRecorder<State, Event> {
  readonly events: Event[] = [];

  constructor(
    public state: State,
    private readonly evolve: (state: State, event: Event) => State,
  ) {}

  record(...events: Event[]): void {
    for (const event of events) {
      this.events.push(event);
      this.state = this.evolve(this.state, event);
    }
  }
}
