/** The clock, the threads and the sentences that the engine lacks, for the library and the command line. */
package tsume.jvm;
