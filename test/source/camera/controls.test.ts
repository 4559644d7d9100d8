import { describeCases } from "../../support/lua";
import * as cases from "./controls.cases";

describeCases(import.meta.url, "./controls.cases.ts", cases);
