/** A GPU, or the processor. */
export interface Device {
  /** How many runs it takes at once. */
  readonly capacity: number;
  /** Ends its trainer processes, which is the one sure way to get back all the memory that they hold. */
  reset(): Promise<void>;
}

export interface Seat<Place extends Device> extends Disposable {
  readonly device: Place;
  /** Whether another run has been on the device at any time since this one came. */
  readonly wasShared: boolean;
  /** Lets nothing more on the device until its runs have ended and it has been reset. */
  spoil(): void;
}

interface Occupancy {
  readonly seats: Set<{ wasShared: boolean; readonly isAlone: boolean }>;
  isSpoiled: boolean;
}

interface Request<Place extends Device> {
  readonly devices: readonly Place[];
  readonly isAlone: boolean;
  grant(seat: Seat<Place>): void;
}

/** Hands out places on devices, in order of asking and on the least busy. */
export class Seating<Place extends Device> {
  private readonly occupancies = new Map<Place, Occupancy>();
  private waiting: Request<Place>[] = [];

  async take(devices: readonly Place[], signal: AbortSignal, isAlone = false): Promise<Seat<Place>> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Seat<Place>>();
    const request = { devices, isAlone, grant: resolve };
    const leave = (): void => {
      this.waiting = this.waiting.filter((other) => other !== request);
      reject(signal.reason);
      this.grant();
    };
    // One that wants a device to itself has had its turn already.
    if (isAlone) this.waiting.unshift(request);
    else this.waiting.push(request);
    signal.addEventListener('abort', leave);
    this.grant();
    return promise.finally(() => signal.removeEventListener('abort', leave));
  }

  private grant(): void {
    this.waiting = this.waiting.filter((request) => {
      const [device] = request.devices
        .filter((device) => this.hasRoom(device, request))
        .sort((a, b) => this.load(a) - this.load(b) || b.capacity - a.capacity);
      if (device) request.grant(this.seatOn(device, request.isAlone));
      return !device;
    });
  }

  private hasRoom(device: Place, { isAlone }: Request<Place>): boolean {
    const { seats, isSpoiled } = this.occupancyOf(device);
    if (isSpoiled) return false;
    if (isAlone) return seats.size === 0;
    const isWantedAlone = this.waiting.some((other) => other.isAlone && other.devices.includes(device));
    return seats.size < device.capacity && !isWantedAlone && ![...seats].some((seat) => seat.isAlone);
  }

  private load(device: Place): number {
    return this.occupancyOf(device).seats.size / device.capacity;
  }

  private seatOn(device: Place, isAlone: boolean): Seat<Place> {
    const occupancy = this.occupancyOf(device);
    const { seats } = occupancy;
    const seat = {
      device,
      isAlone,
      wasShared: false,
      spoil: () => void (occupancy.isSpoiled = true),
      [Symbol.dispose]: (): void => {
        if (!seats.delete(seat)) return;
        if (!occupancy.isSpoiled || seats.size > 0) return this.grant();
        void device.reset().then(() => {
          occupancy.isSpoiled = false;
          this.grant();
        });
      },
    };
    seats.add(seat);
    if (seats.size > 1) for (const each of seats) each.wasShared = true;
    return seat;
  }

  private occupancyOf(device: Place): Occupancy {
    if (!this.occupancies.has(device)) this.occupancies.set(device, { seats: new Set(), isSpoiled: false });
    return this.occupancies.get(device)!;
  }
}
