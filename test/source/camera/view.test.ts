import { describeCases } from "../../support/lua";
import * as cases from "./view.cases";

describeCases(import.meta.url, "./view.cases.ts", cases);
