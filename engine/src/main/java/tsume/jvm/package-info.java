/** The clock and the sentences that the engine lacks, for the library and the command line. The browser has its own. */
package tsume.jvm;
