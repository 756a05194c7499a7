package tsume.web;

import java.util.List;
import tsume.codegen.Exported;
import tsume.engine.Problem;

/** Why a command was refused. {@code problem.messages.json} words it. */
@Exported
record ProblemView(Problem key, List<String> details) {}
