/** Translates split code to class files through Byte Buddy's visitor layer. */
package dev.sinter.backend.bytebuddy;
