package tsume.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.SimulatedPlayer;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Surveyor;
import tsume.engine.shisen.solver.Trap;
import tsume.engine.shisen.solver.Traps;
import tsume.engine.shisen.solver.Verdict;
import tsume.lab.shisen.Simulation;
import tsume.lab.shisen.Tally;

/** The time of one game, deal or puzzle on one warm thread. Each call takes the next seed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ShisenBenchmarks {
    private static final int GAMES = 4096;
    private static final Size HARD = Preset.HARD.size();

    private final SimulatedPlayer player = new SimulatedPlayer(HARD, Dealer.SPREAD);
    private final Surveyor fours = new Surveyor(new Size(18, 8), Rules.STANDARD);
    private final Surveyor eights = new Surveyor(new Size(24, 12), Rules.STANDARD);
    private int seed;

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public Tally simulateHard() {
        return new Simulation(HARD, Dealer.SPREAD, Policy.RANDOM, seed++, GAMES).run(1, done -> {});
    }

    @Benchmark
    public SimulatedPlayer.Outcome playHardInTheEngine() {
        return player.play(Policy.RANDOM, new Rng(seed++, 0));
    }

    @Benchmark
    public Surveyor.Finding survey18x8() {
        return fours.examine(new Rng(seed++, 0), () -> true);
    }

    @Benchmark
    public Surveyor.Finding survey24x12() {
        return eights.examine(new Rng(seed++, 0), () -> true);
    }

    @Benchmark
    public Verdict dealAndSolveHard() {
        return Solver.solve(Dealer.SPREAD.deal(HARD, seed++).board(), () -> true);
    }

    @Benchmark
    public Trap generateTrap() {
        return Traps.generate(seed++, seed % Traps.GRADES + 1);
    }
}
