/**
 * ORC core and its libraries, relocated here by the build. The sources below stand in for the parts of Hadoop, SLF4J and
 * the native codecs that ORC's writer calls, and have only the members that it uses.
 */
package dev.sinter.format.orc.shaded;
