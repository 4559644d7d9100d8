import { describeCases } from "../../support/lua";
import * as cases from "./camera.cases";

describeCases(import.meta.url, "./camera.cases.ts", cases);
