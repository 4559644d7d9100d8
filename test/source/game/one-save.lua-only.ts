/** A whole program, quick to launch: it prints the finds that it loads, adds one, and saves. */
import { Jobs } from "../../../source/game/jobs";
import { SaveStore } from "../../../source/game/save/save-store";

const store = new SaveStore();
const jobs = new Jobs();
print(json.encode(store.data.finds));
store.data.finds.latest = 3;
jobs.add(store.write());
jobs.finish();
