// The worker for the jobs that run no program, so that they are answered while a test runs.

import { serve } from "../engine/serve";

serve();
