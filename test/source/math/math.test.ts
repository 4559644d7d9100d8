import { describeCases } from "../../support/lua";
import * as cases from "./math.cases";

describeCases(import.meta.url, "./math.cases.ts", cases);
