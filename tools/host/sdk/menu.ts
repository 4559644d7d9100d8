import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import type { Bitmap } from "../../pack/formats";
import type { Arguments } from "../vm/arguments";
import type { LuaVm } from "../vm/lua-vm";
import { HostObject, type LuaRecord, type LuaReference } from "../vm/values";
import { Image } from "./image";

const MOST_ITEMS = 3;

/** A checkmark's state, or the chosen option. A plain item has none. */
export type MenuValue = boolean | string | undefined;

export interface MenuEntry {
  readonly title: string;
  readonly value: MenuValue;
  /** Every value that it can take. */
  readonly choices: readonly MenuValue[];
}

class MenuItem extends HostObject implements MenuEntry {
  readonly className = "menuitem";
  value: MenuValue;

  constructor(
    readonly title: string,
    readonly choices: readonly MenuValue[],
    readonly callback: LuaReference,
  ) {
    super();
  }

  set(value: unknown): this {
    if (!this.choices.includes(value as MenuValue)) {
      throw new Error(`"${this.title}" takes one of ${JSON.stringify(this.choices)}, not ${JSON.stringify(value)}`);
    }
    this.value = value as MenuValue;
    return this;
  }
}

/** The game's part of the system menu. */
export class SystemMenu extends HostObject {
  readonly className = "menu";
  image: Bitmap | undefined;
  private items: MenuItem[] = [];
  private readonly chosen = new Set<MenuItem>();

  constructor(private readonly vm: LuaVm) {
    super();
  }

  get entries(): MenuEntry[] {
    return this.items.map(({ title, value, choices }) => ({ title, value, choices }));
  }

  /** Picks an item. With no value given, a checkmark toggles and options step on. */
  choose(title: string, value?: MenuValue): void {
    const item = this.items.find((candidate) => candidate.title === title);
    if (!item) throw new Error(`The menu has no "${title}", only: ${this.items.map((each) => each.title).join(", ")}.`);
    this.chosen.add(item.set(value ?? item.choices[(item.choices.indexOf(item.value) + 1) % item.choices.length]));
  }

  /** The game hears of choices only once the menu has closed. */
  runCallbacks(): void {
    for (const item of this.chosen) this.vm.call(item.callback, item.value);
    this.chosen.clear();
  }

  calls(): LuaRecord {
    this.vm.stack.defineClass("menuitem", {
      getValue: (args: Arguments): MenuValue => args.object(1, MenuItem).value,
      setValue(args: Arguments): void {
        args.object(1, MenuItem).set(args.stack.dataAt(2));
      },
    });
    this.vm.stack.defineClass("menu", {
      addMenuItem: (args: Arguments) => this.add(new MenuItem(args.text(2), [undefined], args.callback(3))),
      addCheckmarkMenuItem: (args: Arguments) =>
        this.add(new MenuItem(args.text(2), [false, true], args.callback(4)).set(args.boolean(3))),
      addOptionsMenuItem: (args: Arguments) =>
        this.add(new MenuItem(args.text(2), args.list(3) as string[], args.callback(5)).set(args.text(4))),
      removeAllMenuItems: (): void => {
        this.items = [];
      },
    });
    return {
      getSystemMenu: () => this,
      setMenuImage: (args: Arguments): void => {
        const surface = args.isAbsent(1) ? undefined : args.object(1, Image).forReading();
        if (surface && (surface.width !== SCREEN_WIDTH || surface.height !== SCREEN_HEIGHT)) {
          throw new Error(`the image is ${surface.width}x${surface.height}, but must be the size of the screen`);
        }
        this.image = surface?.toBitmap();
      },
    };
  }

  private add(item: MenuItem): MenuItem {
    if (this.items.length === MOST_ITEMS) throw new Error(`"${item.title}" does not fit: the menu holds three items`);
    this.items.push(item);
    return item;
  }
}
