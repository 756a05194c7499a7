package tsume.engine.twist.method;

/**
 * A case to know by heart, as one of its positions shows it. Its name is its cue's family and its number.
 *
 * @param number its place in its family, from 1, by what it gains for a player who knows only the rule
 * @param saving the turns that it saves that player, on average, each time that it comes up
 */
public record Shortcut(Cue cue, int number, double saving, Walkthrough solution) {}
