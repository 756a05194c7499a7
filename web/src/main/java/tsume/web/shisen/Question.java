package tsume.web.shisen;

import tsume.codegen.Tag;
import tsume.engine.shisen.Board;

/** A command that the game has for the coach. The player is waiting for the answer if it is {@code awaited}. */
@Tag("command")
sealed interface Question {
    /** A board with its rules, as {@link Board#query} writes it. */
    record Position(String position) {}

    record Judge(String id, boolean awaited, Position params) implements Question {}

    record Rewind(String id, boolean awaited, Transcript params) implements Question {}
}
