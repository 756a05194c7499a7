package tsume.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.site.Site;
import tsume.cli.site.SiteFolder;
import tsume.lab.Figures;

@Command(
        name = "site",
        description = "Write the static site to a folder, ready for any web host.",
        footer = "  tsume site public")
final class SiteCommand implements Runnable {
    @Parameters(
            paramLabel = "DIR",
            description = "Created if need be. An earlier site there is updated, and no other file is touched.")
    private Path folder;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Site site = output.environment().site().get();
        try {
            SiteFolder target = new SiteFolder(folder, site);
            target.obstacle().ifPresent(path -> {
                throw new Refusal("'" + path + "' is in the site's way, and is not as 'tsume site' wrote it;"
                        + " move it away, or name another folder");
            });
            target.write();
        } catch (IOException e) {
            throw Refusal.of("write the site to '" + folder + "'", e, "name a folder that has room and lets you write");
        }
        List<String> files = List.copyOf(site.files().keySet());
        output.print(
                () -> new Output.Fields().with("directory", folder.toString()).with("files", files),
                () -> List.of(List.of("Wrote " + Figures.counted(files.size(), "file") + " to " + folder)));
    }
}
