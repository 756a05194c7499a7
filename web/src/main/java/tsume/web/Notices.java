package tsume.web;

import java.util.List;
import tsume.codegen.Exported;
import tsume.engine.store.Notice;

/** The storage trouble that came up during a command. Every reply of the page's module has it. */
@Exported
record Notices(List<Notice> notices) {}
