package tsume.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.text.Figures;

@Command(
        name = "site",
        description = "Write the static site to a folder, ready for any web host.",
        footer = "  tsume site public")
final class SiteCommand implements Runnable {
    @Parameters(
            paramLabel = "DIR",
            description = "Created if need be. Files with the site's own names are replaced; others stay.")
    private Path folder;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Map<String, byte[]> files = output.environment().site().get().files();
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.toAbsolutePath().resolve(file.getKey());
                Path parent = Objects.requireNonNull(target.getParent());
                // Files.createDirectories refuses a symbolic link to a folder before JDK 19.
                if (!Files.isDirectory(parent)) {
                    Files.createDirectories(parent);
                }
                Files.write(target, file.getValue());
            }
        } catch (IOException e) {
            throw Refusal.of("write the site to '" + folder + "'", e, "name a folder that you can write to");
        }
        output.print(
                () -> new Output.Fields()
                        .with("directory", folder.toString())
                        .with("files", List.copyOf(files.keySet())),
                () -> List.of(List.of("Wrote " + Figures.counted(files.size(), "file") + " to " + folder)));
    }
}
