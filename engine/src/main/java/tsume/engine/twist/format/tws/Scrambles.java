package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.text.Words;
import tsume.engine.twist.format.MoveNames;
import tsume.engine.twist.format.TypedTurns;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Reads positions of a definition: scramble files and sequences of moves. */
public final class Scrambles {
    /** Over all the scrambles of a file. */
    public static final int MAX_STICKERS = 10_000_000;

    private static final Set<String> HEADINGS =
            Set.of("scramble", "scramblestate", "startstate", "scramblealg", "cpos");
    private static final Set<String> KEYWORDS =
            Stream.concat(HEADINGS.stream(), Stream.of("end")).collect(Collectors.toUnmodifiableSet());

    private final Puzzle puzzle;
    private final MoveNames names;

    public Scrambles(Puzzle puzzle) {
        this.puzzle = puzzle;
        names = MoveNames.of(puzzle);
    }

    /** Whether a text holds scramble blocks, rather than one position a line. */
    public static boolean recognises(String text) {
        return TwsLine.ofScrambles(text, new Notes()).stream().anyMatch(line -> HEADINGS.contains(line.keyword()));
    }

    public List<Scramble> file(String text, Notes notes) {
        List<Scramble> scrambles = new ArrayList<>();
        for (Iterator<TwsLine> lines = TwsLine.withoutTitle(TwsLine.ofScrambles(text, notes), KEYWORDS, HEADINGS, notes)
                        .iterator();
                lines.hasNext(); ) {
            TwsLine heading = lines.next();
            if ((long) scrambles.size() * puzzle.goal().stickers() > MAX_STICKERS) {
                throw heading.fault(TwsProblem.TOO_MANY_SCRAMBLES);
            }
            Position position = switch (heading.keyword()) {
                case "scramble" ->
                    TwsBlock.read(heading, lines, puzzle.sets(), 1).scramble(puzzle);
                case "scramblestate", "startstate" ->
                    TwsBlock.read(heading, lines, puzzle.sets(), 0).scramble(puzzle);
                case "scramblealg" -> algorithm(heading, lines, notes);
                default -> throw heading.fault(TwsProblem.UNKNOWN_HEADING, heading.first());
            };
            // A longer name might be moves that belong on the next line.
            heading.expect(heading.first() + " NAME");
            scrambles.add(new Scramble(heading.words().get(1), position));
        }
        return scrambles;
    }

    /** The lines of a list with one position each. Above them, words that are neither moves nor numbers are a title. */
    List<TypedLine> split(String list, Notes notes) {
        List<TwsLine> lines = TwsLine.ofScrambles(list, notes);
        long titles = lines.stream()
                .limit(Math.max(0, Math.min(TypedLine.MAX_TITLE_LINES, lines.size() - 1)))
                .takeWhile(this::isTitle)
                .count();
        return TwsLine.below((int) titles, lines, notes).stream()
                .map(TwsLine::typed)
                .toList();
    }

    /** The position that some moves make of the goal. */
    public Position afterMoves(String text, Notes notes) {
        return after(puzzle.goal(), TypedTurns.read(puzzle, text, notes));
    }

    /** A scramble with a note after it is no title, so it is refused for the note. */
    private boolean isTitle(TwsLine line) {
        List<String> moves = line.words().stream()
                .filter(word -> TypedTurns.holdsTurns(word, names))
                .toList();
        long numbers =
                line.words().stream().filter(word -> Text.digits(word) >= 0).count();
        boolean startsWithMove =
                names.find(line.first()).isPresent() || (moves.contains(line.first()) && !isSmallLetters(line.first()));
        return Words.areIn(line.typed().text())
                && !startsWithMove
                && moves.size() < 2
                && numbers < 4
                && moves.size() < line.words().size();
    }

    private static boolean isSmallLetters(String word) {
        return word.chars().allMatch(Character::isLowerCase);
    }

    private Position algorithm(TwsLine heading, Iterator<TwsLine> lines, Notes notes) {
        List<TypedLine> moves = new ArrayList<>();
        while (lines.hasNext()) {
            TwsLine line = lines.next();
            if (line.keyword().equals("end")) {
                line.expect("End");
                return after(puzzle.goal(), TypedTurns.read(puzzle, names, moves, notes), heading.number());
            }
            moves.add(line.typed());
        }
        throw TwsBlock.unclosed(heading);
    }

    /** Throws {@link BadTws} if a turn ends in an illegal position. */
    public Position after(Position start, List<Turn> turns) {
        return after(start, turns, 0);
    }

    private Position after(Position start, List<Turn> turns, int line) {
        Position position = start;
        for (int i = 0; i < turns.size(); i++) {
            position = position.after(turns.get(i));
            Optional<Illegal> blocking = puzzle.firstIllegalIn(position);
            if (blocking.isPresent()) {
                Illegal illegal = blocking.get();
                throw new BadTws(
                        line,
                        TwsProblem.ILLEGAL_TURN,
                        i + 1,
                        turns.get(i),
                        illegal.set().name(),
                        illegal.piece() + 1,
                        illegal.slot() + 1);
            }
        }
        return position;
    }
}
