// Sending and receiving over the transport that the host chose. A stage is one work-item, which
// lists its channels after ARGUMENTS, those that it receives from first.
#define STAGE(name) kernel void PASTE(VARIANT, PASTE(_, name))

#if defined(INTEL_CHANNELS)
// The stages run at once, and block on a full or empty channel.
#pragma OPENCL EXTENSION cl_intel_channels : enable
#define CHANNEL(type, name) channel type name __attribute__((depth(256)));
#define FROM(type, name)
#define TO(type, name)
#define send(name, packet) write_channel_intel(name, *(packet))
#define receive(name, packet) (*(packet) = read_channel_intel(name))

#elif defined(PIPES)
// Pipes do not block, and nothing says that two kernels run at once. So the host starts a stage
// only when its input is complete and its output has room.
#define CHANNEL(type, name)
#define FROM(type, name) , read_only pipe type name
#define TO(type, name) , write_only pipe type name
#define send(name, packet) write_pipe(name, packet)
#define receive(name, packet) read_pipe(name, packet)

#else
// Bounded buffers, handed on in the same way.
#define CHANNEL(type, name)
#define FROM(type, name) , global const type *restrict name
#define TO(type, name) , global type *restrict name
#define send(name, packet) (*name++ = *(packet))
#define receive(name, packet) (*(packet) = *name++)
#endif
