package tsume.web.twist;

import tsume.codegen.Exported;
import tsume.codegen.Inline;

/** What a search has found, and how much of its time it has used. */
@Exported
public record SearchView(@Inline Finding finding, int percent) {}
