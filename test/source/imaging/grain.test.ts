import { describeCases } from "../../support/lua";
import * as cases from "./grain.cases";

describeCases(import.meta.url, "./grain.cases.ts", cases);
