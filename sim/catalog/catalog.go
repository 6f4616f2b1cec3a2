// Package catalog lists the labs.
package catalog

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/kurcala/kurcala/sim/breaker"
	"github.com/kurcala/kurcala/sim/bulkhead"
	"github.com/kurcala/kurcala/sim/control"
	"github.com/kurcala/kurcala/sim/endpoint"
	"github.com/kurcala/kurcala/sim/lab"
	"github.com/kurcala/kurcala/sim/partition"
	"github.com/kurcala/kurcala/sim/pubsub"
	"github.com/kurcala/kurcala/sim/storm"
)

var all = slices.Concat(
	control.Labs(),
	breaker.Labs(),
	bulkhead.Labs(),
	storm.Labs(),
	endpoint.Labs(),
	partition.Labs(),
	pubsub.Labs(),
)

// All returns the labs in the order of the course. Callers must not change them.
func All() []*lab.Lab { return all }

// IDs lists the labs' ids.
func IDs() []string {
	ids := make([]string, len(all))
	for i, l := range all {
		ids[i] = l.ID
	}
	return ids
}

// Find returns the lab with the given id, in any letter case, or an error that lists the ones that exist.
func Find(id string) (*lab.Lab, error) {
	for _, l := range all {
		if strings.EqualFold(l.ID, id) {
			return l, nil
		}
	}
	return nil, errors.New("no lab is named " + strconv.Quote(id) + ": want one of " + strings.Join(IDs(), ", "))
}
