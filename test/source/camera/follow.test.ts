import { describeCases } from "../../support/lua";
import * as cases from "./follow.cases";

describeCases(import.meta.url, "./follow.cases.ts", cases);
