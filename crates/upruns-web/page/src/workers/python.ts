// The worker that judges Python.

import { serve } from "../engine/serve";
import { Interpreter } from "../python/interpreter";

serve((files) => Interpreter.start(files));
