import { describeCases } from "../../../support/lua";
import * as cases from "./semantics.cases";

describeCases(import.meta.url, "./semantics.cases.ts", cases);
