# CC is the GCC that will load the plugin, and CXX the g++ of the same release.
CC = gcc
CXX = g++
HEADERS = $(shell $(CC) -print-file-name=plugin)/include

@name@.so: my-@name@.cc plugin.cc
	$(CXX) -shared -fPIC -fno-rtti -DIN_GCC -I"$(HEADERS)" $(CPPFLAGS) $(CXXFLAGS) $^ -o $@
