// The list of lessons on the class link, which a teacher may pause or leave behind too.

import { followTeacher } from "./following.js";

followTeacher();
