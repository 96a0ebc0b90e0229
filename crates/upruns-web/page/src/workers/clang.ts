// The worker that judges C and C++.

import { Clang } from "../clang/runtime";
import { serve } from "../engine/serve";

serve((files) => Clang.start(files));
