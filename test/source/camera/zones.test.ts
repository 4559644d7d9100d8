import { describeCases } from "../../support/lua";
import * as cases from "./zones.cases";

describeCases(import.meta.url, "./zones.cases.ts", cases);
