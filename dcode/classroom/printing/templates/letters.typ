// Made only to learn whether this computer's fonts have these letters.
#import "common.typ": *
#show: printed.with("Letters")
#data.letters.join(" ")
